extends: bearings
mechanics:
  - trails: {self-crossing: false}
  - signposts: {all-given: false}
