TEMPLATE = subdirs
SUBDIRS = cli bake
