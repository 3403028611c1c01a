TEMPLATE = subdirs
SUBDIRS = library app bench

library.file = library.pro
app.depends = library
bench.depends = library
