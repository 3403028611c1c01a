#pragma once

#include "common/catalog/CatalogFile.h"

namespace dm {

/// Reads what is particular to the entries of PlayTypes.h. Whatever an entry leaves out keeps the value that it has.
class PlayReader {
    Q_DECLARE_TR_FUNCTIONS(PlayReader)

public:
    PlayReader(CatalogFile& file, const Catalogs& catalogs) : m_file(file), m_catalogs(catalogs) {}

    void read(const QDomElement& entry, ItemType& type);
    void read(const QDomElement& entry, MonsterType& type);
    void read(const QDomElement& entry, ChampionType& type);
    void read(const QDomElement& entry, RuneType& type);
    void read(const QDomElement& entry, SpellType& type);
    void read(const QDomElement& entry, CloudType& type);

private:
    void number(const QDomElement& element, const QString& attribute, int& value, int min, int max);
    void flag(const QDomElement& element, const QString& attribute, bool& value);
    template <Spelt Enum>
    void word(const QDomElement& element, const QString& attribute, Enum& value);
    /// An attribute for each value of the enum.
    template <Spelt Enum>
    void numbers(const QDomElement& element, PerEach<Enum>& values, int min, int max);

    template <typename Type>
    TypeId<Type> idOf(const QDomElement& element, const QString& attribute, const QString& name,
                      const Catalog<Type>& catalog);
    template <typename Type>
    void name(const QDomElement& element, const QString& attribute, const Catalog<Type>& catalog,
              std::optional<TypeId<Type>>& id);
    template <typename Type>
    void names(const QDomElement& element, const QString& attribute, const Catalog<Type>& catalog,
               QList<TypeId<Type>>& ids);
    void need(const QDomElement& element, bool isThere, const QString& attribute);

    void readBlow(const QDomElement& element, Blow& blow);
    void readBenefit(const QDomElement& parent, Benefit& benefit);
    void readAttacks(const QDomElement& parent, const QString& tag, QList<Attack>& attacks,
                     const QList<Attack::Kind>& kinds);
    Attack readAttack(const QDomElement& element);
    void readVoice(const QDomElement& parent, Voice& voice);
    void readRunes(const QDomElement& entry, SpellType& type);

    CatalogFile& m_file;
    const Catalogs& m_catalogs;
};

} // namespace dm
