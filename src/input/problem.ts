import { plainText } from "./plain-text.js";

/** Something wrong with what the user gave us. It is shown as a short message, never with a stack trace. */
export class Problem extends Error {
  constructor(message: string) {
    // Messages quote file names and file contents.
    super(message.split("\n").map(plainText).join("\n"));
  }

  /** Lines and columns count from 1. */
  static at(file: string, line: number, column: number, cause: string): Problem {
    return new Problem(`${file}:${line}:${column}: ${cause}`);
  }
}

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EDQUOT: "the disk quota is used up",
  EEXIST: "a file is in the way",
  EFBIG: "the file has reached the size limit",
  EISDIR: "it is a folder",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of the path is not a folder",
  EPERM: "permission denied",
  EROFS: "the folder is read-only",
};

/** Does some work on files. If the system refuses, that becomes a Problem: "cannot `task`: why". */
export function attempt<Result>(task: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!code || !syscall) throw error;
    throw new Problem(`cannot ${task}: ${SYSTEM_CAUSES[code] ?? code}`);
  }
}

/** Does some work, and gives the Problem that stopped it instead of throwing it. */
export function orProblem<Result>(work: () => Result): Result | Problem {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
