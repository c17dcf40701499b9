// `crosier/element` on a server, where there is no document to define an element in.

export { setMessages } from '../messages/index.js';
