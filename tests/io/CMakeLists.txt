gridsmith_test(io gridsmith_tools)
