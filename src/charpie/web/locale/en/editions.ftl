web-cannot-move-campaign = “{ $name }” cannot be moved. Close any other program that has it open, and check that its folder can be written to.
web-kept-in-browser = Your campaigns are kept in this browser, on this device, and sent nowhere. As a browser may clear its data, Charpie also keeps a copy outside it: in a folder that you choose, or else in your downloads.
web-licences = Licences of the software that Charpie holds
web-phones-need-installing = Players' phones need the installed edition of Charpie: download a backup from the Files tab, and restore it there. Here, a seat opens in a second window, to show on a shared screen.
web-needs-the-rest = This needs a part of Charpie that has not been downloaded yet. Go online once, wait a moment, then ask again.
web-storage-full = Nothing was saved: this browser has no room left. Download a backup from the Files tab, free some space on this device, then reload the page.
web-storage-failed = Nothing was saved: this browser refuses to store data. Download a backup from the Files tab, then reload the page.

## The browser edition, around its pages

web-shell-downloading = Downloading Charpie. It will then work offline.
web-shell-starting = Starting…
web-shell-first-start = Getting ready. This takes longer the first time.
web-shell-unsupported = Charpie cannot run here. It needs a recent browser, an address that begins with https, and leave to store data: a private window may refuse that.
web-shell-forbidden = This browser does not let Charpie store data, so no campaign could be kept. Allow cookies and site data for this site, or leave the private window.
web-shell-full = This device has no room left for Charpie. Free about 150 MB, then try again.
web-shell-failed = Charpie could not start, or has stopped. What it had saved is safe. A first visit needs a connection.
web-shell-retry = Try again
web-shell-new-version = A new version of Charpie is ready. Your campaigns are kept.
web-shell-update = Update
web-shell-later = Later
web-shell-no-copy = No copy outside the browser yet.
web-shell-in-folder = Copy in your folder: { $age }.
web-shell-downloaded = Copy: { $age }.
web-shell-just-now = just now
web-shell-changes = Changes since: { $count }.
web-shell-download = Back up
web-shell-pick-folder = Copy to a folder…
web-shell-folder = Folder…
web-shell-allow-folder = Allow the folder
web-shell-no-campaigns = Played here before? If the browser has cleared your campaigns, take them back:
web-shell-from-folder = My folder
web-shell-from-backups = My downloads
