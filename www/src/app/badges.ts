export { BADGES, badgeOn, classOf, type MoveClass, nagOf } from 'crosier/game';
