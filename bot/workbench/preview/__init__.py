"""The server behind `issuebot preview`. `app` puts it together; the page is in `../pages/`."""
