# With no `answers`, cluepress finds them. The quotation is in the public domain.
kind: acrostic
title: By the Lake
layout: newspaper
quote: |
  I wandered lonely as a cloud
  That floats on high o'er vales and hills,
  When all at once I saw a crowd,
  A host, of golden daffodils;
  Beside the lake, beneath the trees,
  Fluttering and dancing in the breeze.
source: (William) Wordsworth, *The Daffodils*
