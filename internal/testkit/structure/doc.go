// Package structure holds the tests that keep the source in the shape that docs/architecture.md describes.
package structure
