/** Every kind of question, one to a line. */

export { number } from "./number";
export { quiz } from "./quiz";
