// Package promise holds the test that every released Go name still means what it did.
package promise
