TEMPLATE = subdirs
SUBDIRS = rules view save ui app

app.depends = rules view save ui
