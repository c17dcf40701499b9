// What other features may use of this one.

export { Analyst } from './analyst.js';
export { findability, ratingOf, userIn } from './findability.js';
export { Study } from './study.js';
export { resumeStudy, startBlankStudy, studyGame, studying, studyLink } from './studying.js';
