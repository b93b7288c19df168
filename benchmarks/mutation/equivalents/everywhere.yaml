- operators: [ReplaceComparisonOperator_Is_Eq, ReplaceComparisonOperator_IsNot_NotEq]
  reason: Members of an enum are identical exactly when they are equal.
