## Parlor as a site, with no server behind it

site_description = Five games for game night. No account, and it works with no network.
site_loading = Setting the table…
site_failed = Parlor could not be loaded. Check the connection and reload. It needs a browser from 2022 or later.
site_needs_scripts = Parlor runs inside your browser, and needs JavaScript to be on.
site_unsaved = Nothing is being saved: this browser's storage is full or cannot be used. You can play on, but what you play now goes when this tab is closed.
