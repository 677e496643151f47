// Package filelock locks files. A lock lasts until its file is closed or its
// process ends, however that happens, so none is ever left behind.
package filelock
