version: 1
extends: newspaper
paper: a5
orientation: landscape
margins: {top: 15mm, bottom: 15mm, left: 0.6in, right: 40pt}
font: andika
sizes: {title: 18, text: 10, clue: 10, number: 7, cell: 18, max_cell: 24}
style: blanks
columns: 2
per_page: 1
lowercase: true
italics: false
ink_saver: true
name_line: true
phrases: {name: Nom, key: Solutions}
