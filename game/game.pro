TEMPLATE = subdirs
SUBDIRS = rules view ui app

app.depends = rules view ui
