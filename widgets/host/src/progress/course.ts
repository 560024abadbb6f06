/** Every page that has a task, in the nav's order. The plugin's _publishing/course_file.py writes it. */

export interface Task {
  key: string;
  edition: string;
  /** Its block's: `widget`, `quiz`, `exercise` and so on. */
  kind: string;
  /** Its element's, for `#id` and `?embed=id`. */
  id: string;
  /** Plain text, and unlike any other in its lesson. */
  title: string;
  /** It is out of sight, as in a hint, so its lesson is finished without it. */
  extra: boolean;
  /** Of a game that has them. */
  levels?: number;
  /** On the mark sheet, its page's, if only a translation of the lesson has it. */
  url?: string;
}

export interface Lesson {
  /** Of its source, with which its keys start. */
  path: string;
  /** From the site's root. */
  url: string;
  title: string;
  tasks: Task[];
  /** The address of its questions' keys from the site's root, if the site has a mark sheet. */
  keys?: string;
  /** On a site in several languages: its own, and the path that its translations share. */
  language?: string;
  shared?: string;
  /** On the mark sheet, those that it stands for. */
  translations?: Lesson[];
}

export interface Course {
  name: string;
  lessons: Lesson[];
  /** With a mark sheet and several languages: each one's name, and the address of its `Site`. */
  languages?: Record<string, { name: string; site: string }>;
}

/** Rejects if the course cannot be had. Asking again tries again. */
export type LoadCourse = () => Promise<Course>;

/** Its address never changes, so the browser must ask whether its copy is still the current one. */
export async function fetchCourse(url: string): Promise<Course> {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.status}, ${url}`);
  return response.json();
}
