'use client';

import { useEffect } from 'react';
import { showMove } from '../../show-move.js';

export default function Page() {
  useEffect(() => void showMove(), []);
  return <crosier-board />;
}
