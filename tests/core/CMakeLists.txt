gridsmith_test(core)
