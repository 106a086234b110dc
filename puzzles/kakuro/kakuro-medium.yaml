genre: kakuro
title: A medium 7x7
grid: |
  #      #      #      #      #      6v     7v
  #      #      #      18v    27v,3> .      .
  #      #      15>    .      .      .      .
  #      #      17>    .      .      17v    6v
  #      15v    8v,25> .      .      .      .
  35>    .      .      .      .      .      .
  9>     .      .      .      #      #      #
