"""The whole product as static files, whose Python runs in the browser. See docs/static-site.md."""
