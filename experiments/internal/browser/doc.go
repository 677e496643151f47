// Package browser tests the page of plot search in a real Chromium. Its tests have the
// build tag browser, and "make test-browser" runs them. Nothing imports it, so a user's
// module never needs the library that drives the browser.
package browser
