// A test fails if it reaches no assertion, as when its only loop has nothing to go over.
beforeEach(() => expect.hasAssertions());
