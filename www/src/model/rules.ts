import { loadRules } from 'crosier/rules';

export const rules = await loadRules();
