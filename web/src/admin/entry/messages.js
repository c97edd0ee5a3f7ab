// @ts-check
/** @file The words of the ways into the panel. */

export const ENTRY = {
  "entry.loggedOut": "You have logged out.",
  "entry.toGame": "Forgot your password? Reset it in the game",

  "setup.title": "The first admin",
  "setup.explain": "This link works once, and makes your account the server's admin.",
  "setup.signUp": "Sign up as admin",
  "setup.whom": "You are logged in as {name}. This link works once, and makes that account the server's admin.",
  "setup.claim": "Become the admin",
  "setup.another": "Use another account",
  "setup.spent":
    "This link is wrong, or has been used. An admin can give you a role, and so can “tilehold account grant” on the server.",
  "setup.done": "You are the admin",
  "setup.secure": "Your password now guards every player's account. Back it with a code from your phone.",
  "setup.later": "Not now",
};
