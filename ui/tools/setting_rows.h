#pragma once

#include "ui/widgets/control.h"

#include <list>

namespace calotype {

// A column of controls for values that lie inside a parameter's data, or in a tool, instead of in an operator's table.
class SettingRows : public QWidget {
    Q_OBJECT

public:
    // An empty result hides the row.
    using Getter = std::function<std::optional<Value>()>;
    using Setter = std::function<void(const Value &, Gesture)>;

    SettingRows();

    void add(const Parameter &parameter, const Getter &get, const Setter &set);
    void refresh();

    // `subject` gives a copy of a structure, or nothing if the row does not apply; `keep` takes the changed copy.
    template <typename Item>
    struct Binding {
        std::function<std::optional<Item>()> subject;
        std::function<void(const Item &, Gesture)> keep;
    };

    // For a number that is shown `factor` times as large, or a flag.
    template <typename Item, typename Type>
    void add(const Binding<Item> &binding, Type Item::*member, Parameter parameter, double factor = 1)
    {
        const auto shown = [=](const Item &item) -> Value {
            if constexpr (std::is_same_v<Type, bool>)
                return item.*member;
            else
                return item.*member * factor;
        };
        parameter.kind = std::is_same_v<Type, bool> ? Parameter::Kind::Toggle : Parameter::Kind::Number;
        parameter.fallback = shown(Item());
        add(
            parameter,
            [binding, shown] {
                const std::optional<Item> item = binding.subject();
                return item ? std::optional(shown(*item)) : std::nullopt;
            },
            [binding, member, factor](const Value &value, Gesture gesture) {
                if (std::optional<Item> item = binding.subject()) {
                    (*item).*member = Type(std::get<Type>(value) / factor);
                    binding.keep(*item, gesture);
                }
            });
    }

    // A row for a share from 0 to 1, with a factor of 100.
    static Parameter percentage(const QString &key, const QString &label, const QString &tooltip);
    // A row for a radius, as a diameter in hundredths of the long edge, with a factor of 200.
    static Parameter diameter(const QString &key, Range radii);

private:
    struct Row {
        Parameter parameter;
        Getter get;
        Control *control = nullptr;
    };

    std::list<Row> m_rows; // Controls refer to their parameters, which must not move.
};

} // namespace calotype
