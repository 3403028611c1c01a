#pragma once

// What the catalog dialog does to the XML of one entry.

#include "common/catalog/Param.h"
#include "editor/document/catalogs/xml/XmlElement.h"

namespace dm::editor {

/// Whether such a child of a replacing entry inherits each attribute that it leaves out. Other children stand alone.
bool inheritsAttributes(const QString& tag);
/// An entry that means the same, and spells out what it inherits from the built-in entry that it replaces.
XmlElement spelledOut(XmlElement entry, const XmlElement& replaced);

/// The parameters that came with its old behaviour give way to those of the new one, and so do its pictures.
void setBehaviour(XmlElement& entry, const QString& behaviour, const QList<XmlElement>& builtIn);
/// An empty name clears it. A picture for the view also serves on the map until that has one of its own, and a door's
/// one picture replaces its three.
void setPicture(XmlElement& entry, const QString& tag, const QString& name, const XmlElement* replaced);

/// As much of a <param> as makes sense, for a form to offer its default. The reader has the last word.
ParamDef paramFrom(const XmlElement& param);
/// Drops the attributes that the change leaves meaningless.
void setParamAttribute(XmlElement& param, const QString& key, const QString& value);

} // namespace dm::editor
