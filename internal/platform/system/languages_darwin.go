package system

import "github.com/ebitengine/purego/objc"

// Languages are the player's preferred languages as BCP 47 tags, most wanted first.
func Languages() (tags []string) {
	if loadAppKit() != nil {
		return nil
	}
	preferred := objc.ID(objc.GetClass("NSLocale")).Send(objc.RegisterName("preferredLanguages"))
	for i := range objc.Send[uint](preferred, objc.RegisterName("count")) {
		tag := preferred.Send(objc.RegisterName("objectAtIndex:"), i)
		tags = append(tags, objc.Send[string](tag, objc.RegisterName("UTF8String")))
	}
	return tags
}
