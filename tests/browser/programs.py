"""The programs that these tests need. Without one they fail, so that CI cannot skip them."""

import shutil

OFFLINE = [
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# This list replaces Playwright's, so its first two lines repeat what matters of that.
_UNWANTED = (
    "MediaRouter,DialMediaRouteProvider,GlobalMediaControls,OptimizationHints,Translate,"
    "HttpsUpgrades,PaintHolding,DestroyProfileOnBrowserClose,"
    # An address bar's pop-ups would take three quarters of the time that a new window needs.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess"
)


def installed(program):
    path = shutil.which(program)
    assert path, f"There is no {program} on the PATH."
    return path


def chromium():
    """The arguments of Playwright's `launch`."""
    flags = [*OFFLINE, "--disable-gpu", f"--disable-features={_UNWANTED}"]
    return {"executable_path": installed("chromium"), "args": flags}


def firefox():
    """Gives the arguments of Playwright's `launch`, which drives it by WebDriver BiDi."""
    # Over that protocol, Firefox emulates no touch, reduced motion or colour scheme.
    preferences = {"network.dns.disabled": True, "ui.prefersReducedMotion": 1}
    return {
        "channel": "moz-firefox",
        "executable_path": installed("firefox-esr"),
        "firefox_user_prefs": preferences,
    }
