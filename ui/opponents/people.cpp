#include "ui/opponents/people.h"

#include "storage/statistics/statistics.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace gridfire::ui::opponents {
namespace {

constexpr PerSeat<kit::TextSetting> kNameSettings{{"people/first"}, {"people/second"}};

} // namespace

QString tidyName(const QString& typed)
{
    // Controls and unseen marks, but for the two joiners that scripts and emoji are spelt with.
    static const QRegularExpression unseen(R"((?![\s\x{200C}\x{200D}])[\p{Cc}\p{Cf}])",
                                           QRegularExpression::UseUnicodePropertiesOption);
    QString name = typed.normalized(QString::NormalizationForm_C).remove(unseen).simplified();
    name.truncate(kLongestName);
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    return name.trimmed();
}

QString defaultName(Seat seat)
{
    return QCoreApplication::translate("Opponents", "Player %1").arg(seat == Seat::First ? 1 : 2);
}

PerSeat<QString> namesFrom(const PerSeat<QString>& typed)
{
    PerSeat<QString> names;
    for (const Seat seat : kSeats) {
        const QString name = tidyName(typed[seat]);
        names[seat] = name.isEmpty() ? defaultName(seat) : name;
    }
    return names;
}

bool sameName(const PerSeat<QString>& names)
{
    return storage::sameName(names.first, names.second);
}

PerSeat<QString> typedNames(const kit::Preferences& preferences)
{
    const PerSeat<QString> typed{tidyName(preferences.get(kNameSettings.first)),
                                 tidyName(preferences.get(kNameSettings.second))};
    return sameName(namesFrom(typed)) ? PerSeat<QString>{} : typed;
}

PerSeat<QString> rememberedNames(const kit::Preferences& preferences)
{
    return namesFrom(typedNames(preferences));
}

void rememberNames(kit::Preferences& preferences, const PerSeat<QString>& typed)
{
    for (const Seat seat : kSeats)
        preferences.set(kNameSettings[seat], tidyName(typed[seat]));
}

} // namespace gridfire::ui::opponents
