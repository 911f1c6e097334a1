// Package browser drives a real browser as a phone, by plain WebDriver. It runs only on Linux.
package browser
