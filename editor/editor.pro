TEMPLATE = subdirs
SUBDIRS = library app

library.file = library.pro
app.depends = library
