#pragma once

#include "common/names.h"

#include <QSettings>

namespace gridfire::ui::kit {

struct SwitchSetting {
    const char* key;
    bool fallback;
};

struct NumberSetting {
    const char* key;
    int fallback;
    int least;
    int most;
};

/// Kept as Qt keeps that type.
template <class Value>
struct PlainSetting {
    const char* key;
};
using TextSetting = PlainSetting<QString>; ///< Empty by default. Whoever reads it checks it.
using ListSetting = PlainSetting<QStringList>;
using BytesSetting = PlainSetting<QByteArray>;

template <class Enum, std::size_t Count>
struct ChoiceSetting {
    const char* key;
    Enum fallback;
    Names<Enum, Count> names;
};

template <class Enum, std::size_t Count>
ChoiceSetting(const char*, Enum, Names<Enum, Count>) -> ChoiceSetting<Enum, Count>;

/// What the player has chosen, kept between launches. Each library declares its own settings as constants of
/// the types above. A value that is missing or damaged reads as its fallback.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences();

    bool get(const SwitchSetting& setting) const;
    int get(const NumberSetting& setting) const;
    QString get(const TextSetting& setting) const;

    template <class Value>
    Value get(const PlainSetting<Value>& setting) const
    {
        return qvariant_cast<Value>(stored(setting.key));
    }

    template <class Enum, std::size_t Count>
    Enum get(const ChoiceSetting<Enum, Count>& setting) const
    {
        return setting.names.parse(get(TextSetting{setting.key}).toStdString()).value_or(setting.fallback);
    }

    void set(const SwitchSetting& setting, bool value);
    void set(const NumberSetting& setting, int value);

    template <class Value>
    void set(const PlainSetting<Value>& setting, const std::type_identity_t<Value>& value)
    {
        write(setting.key, value);
    }

    template <class Enum, std::size_t Count>
    void set(const ChoiceSetting<Enum, Count>& setting, Enum value)
    {
        write(setting.key, QString::fromStdString(std::string(setting.names[value])));
    }

signals:
    void changed();

private:
    QVariant stored(const char* key) const;
    void write(const char* key, const QVariant& value);

    QSettings store_;
};

} // namespace gridfire::ui::kit
