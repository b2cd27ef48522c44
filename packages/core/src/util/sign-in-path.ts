const SIGN_IN_SEGMENT = /\/(wp-)?(log[-_]?[io]n|sign[-_]?in|sso|sso-api|authorize)(\.\w+)?(\/|$)/i;

/** Whether a path is, by its spelling, that of a sign-in page, such as `/users/sign_in` or `/wp-login.php`. */
export const isSignInPath = (pathname: string): boolean => SIGN_IN_SEGMENT.test(pathname);

export const movedToSignIn = (fromPath: string, toPath: string): boolean =>
  isSignInPath(toPath) && !isSignInPath(fromPath);
