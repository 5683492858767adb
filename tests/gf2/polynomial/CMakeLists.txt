gridsmith_test(polynomial)
