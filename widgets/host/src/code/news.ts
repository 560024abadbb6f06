/** What Python tells while it runs. */

export interface News {
  /** The code has stopped for a download, which is not the reader's time. */
  fetching?: true;
  /** The code is starting, perhaps for a second time after a package was fetched. */
  begun?: true;
  /** It carries on after a line or a download. It may first have to repeat all that it has done. */
  resumed?: true;
  /** It has asked for a line, though nothing in its source foretold that. */
  unforeseen?: true;
  /** Whether the page's earlier blocks are running. */
  earlier?: boolean;
  printed?: string;
  asked?: string;
  /** With `asked`: the answer is a password. */
  hidden?: true;
  typed?: string;
  /** A line that the author gave, which the reader only watches being typed. */
  given?: string;
  /** In place of `typed`, after Ctrl+D. */
  ended?: true;
  /** Seconds. */
  sleeping?: number;
  /** HTML. */
  shown?: string;
  drawn?: unknown;
  /** The traceback of an error on purpose. */
  error?: string;
  /** How much of a trial has been played. */
  share?: number;
}
