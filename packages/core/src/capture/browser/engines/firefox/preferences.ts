// None of these turns on a feature that visitors lack: a page has to break here as it would for them.

/** Each of these would call Mozilla, or look a name up that no page has asked for. */
const QUIET = {
  'app.normandy.enabled': false,
  'app.shield.optoutstudies.enabled': false,
  'browser.newtab.preload': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.safebrowsing.update.enabled': false,
  'browser.topsites.contile.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.allowLocalSources': false,
  'media.gmp-manager.chromium-update-url': 'data:,',
  'media.gmp-manager.url': 'data:,',
  'messaging-system.rsexperimentloader.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.prefetch-next': false,
  'network.trr.mode': 5,
  'security.OCSP.enabled': 0,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.server': 'data:,',
};

/** A released Firefox ignores `services.settings.server` without this. */
export const QUIET_VARIABLES = { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' };

/** What Chromium's flags do for it. */
export const STILL = {
  'image.animation_mode': 'none',
  'dom.image-lazy-loading.enabled': false,
  'general.smoothScroll': false,
  'ui.caretBlinkTime': 0,
  // A font is used however late it comes, whatever its `font-display`. Below zero, the text is shown at once and the wait never ends.
  'gfx.downloadable_fonts.fallback_delay': -1,
  'gfx.downloadable_fonts.fallback_delay_short': 0,
  // Scroll bars take no room.
  'ui.useOverlayScrollbars': 1,
  // A mouse: a fine pointer that can hover.
  'ui.primaryPointerCapabilities': 6,
  'ui.allPointerCapabilities': 6,
  // An error with no body is shown as an empty page, not as one of Firefox's own.
  'browser.http.blank_page_with_error_response.enabled': true,
};

const DRIVEN = {
  // Playwright would give pages a global that visitors lack.
  'dom.testing.testutils.enabled': false,
  // Lets each tab take the focus for itself.
  'dom.disable_window_flip': false,
  // A tab keeps one process of its own, for its frames too, and does not start one for each site that it visits.
  'fission.webContentIsolationStrategy': 0,
  'dom.ipc.processCount': 256,
  // A page that was left must not live on, nor come back.
  'browser.sessionhistory.max_total_viewers': 0,
};

/** Work for a person at the window, who is not there. */
const LEAN = {
  'accessibility.force_disabled': 1,
  'browser.aboutwelcome.enabled': false,
  'browser.backup.enabled': false,
  'browser.cache.disk.enable': false,
  'browser.cache.memory.capacity': 262_144,
  'browser.cache.memory.max_entry_size': 32_768,
  'browser.chrome.site_icons': false,
  'browser.ml.enable': false,
  'browser.sessionstore.interval': 86_400_000,
  'browser.sessionstore.max_tabs_undo': 0,
  'browser.sessionstore.privacy_level': 2,
  'browser.translations.enable': false,
  'dom.ipc.processPrelaunch.enabled': false,
  'dom.ipc.processPriorityManager.enabled': false,
  'extensions.formautofill.addresses.enabled': false,
  'extensions.formautofill.creditCards.enabled': false,
  'identity.fxaccounts.enabled': false,
  'layout.spellcheckDefault': 0,
  'media.videocontrols.picture-in-picture.enabled': false,
  'places.history.enabled': false,
  'reader.parse-on-load.enabled': false,
};

export const PREFERENCES = { ...QUIET, ...STILL, ...DRIVEN, ...LEAN };
