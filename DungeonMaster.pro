TEMPLATE = subdirs
SUBDIRS = common game editor data tools tests

game.depends = common
editor.depends = game
tools.depends = game
tests.depends = editor tools data
