// @ts-check
/** @file The words of the page about one's own account. */

export const ACCOUNT = {
  "own.role": "Your role",
  "own.noPowers":
    "This panel is for moderators and admins. Your role gives you no power over players or their sprites.",
  "own.allows": "It lets you:",

  "permission.secure": "Add a second factor",
  "permission.build": "Edit the world, and publish it",
  "permission.review": "Approve, reject and revoke sprites",
  "permission.moderate":
    "Handle reports; inspect, kick, mute, ban, rename and rescue players; rename and disband guilds; read the audit log",
  "permission.announce": "Make announcements",
  "permission.watch": "Watch the dashboard",
  "permission.see_private": "See emails and addresses",
  "permission.reset": "Issue reset links",
  "permission.grant": "Grant items and gold",
  "permission.appoint": "Change roles",
  "permission.reload": "Reload the packs while the game runs",
  "permission.set_policy": "Set who can register, make invitations, and restrict new accounts' chat",

  "factor.title": "Second factor",
  "factor.on": "On",
  "factor.off": "Off",
  "factor.on.explain":
    "Logging in takes a code from your authenticator app. If you lose it, whoever runs the server can clear it from the command line.",
  "factor.off.explain":
    "With one, logging in also takes a code from an authenticator app, so that a stolen password is not enough.",
  "factor.add": "Add a second factor",
  "factor.continue": "Continue",
  "factor.scan": "Scan this with an authenticator app, or type in the secret.",
  "factor.qr": "QR code of the secret",
  "factor.code": "Code from the app",
  "factor.code.hint": "Turning it on logs you out everywhere else.",
  "factor.confirm": "Turn it on",
  "factor.added": "Your second factor is on.",
  "factor.remove": "Remove the second factor",
  "factor.turnOff": "Turn it off",
  "factor.removed": "Your second factor is off.",
};
