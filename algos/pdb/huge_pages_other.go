//go:build !linux

package pdb

func preferHugePages([]byte) {}
