gridsmith_test(coset)
