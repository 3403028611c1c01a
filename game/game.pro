TEMPLATE = subdirs
SUBDIRS = rules prover view save ui app

app.depends = rules prover view save ui
