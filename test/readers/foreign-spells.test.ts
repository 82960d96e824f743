import { describe, expect, test } from "vitest";
import { openCampaign } from "../support/open-campaign";

const note = "Session.md";

async function vault(name: string, text: string) {
  const wren = "---\nclass: Wizard 5\nint: 16\n---\n";
  const { campaign } = await openCampaign({ [note]: "", "Wren.md": wren, [`${name}.md`]: text });
  return { campaign, spell: await campaign.spell(`[[${name}]]`) };
}

const NOTES = {
  "Voile de sel": `# Voile de sel
*niveau 2 - invocation (rituel)*
**Temps d'incantation** : 1 action bonus
**Portée** : personnelle
**Composantes** : V, S, M (un jour ou deux de sel)
**Durée** : concentration, jusqu'à 8 heures
**Classes** : Clerc, Magicien`,
  "Truco de sal": `# Truco de sal
_Conjuración de nivel 2 (ritual)_

**Tiempo de lanzamiento:** 1 acción adicional
**Alcance:** Lanzador
**Componentes:** V, S, M (un jour ou deux de sel)
**Duración:** Concentración, hasta 8 horas
**Clases:** Clérigo, Mago`,
  Salzschleier: `*Beschwörungszauber des 2. Grades (Ritual)*
- **Zeitaufwand**: 1 Bonusaktion
- **Reichweite**: Selbst
- **Komponenten**: V, G, M (un jour ou deux de sel)
- **Wirkungsdauer**: Konzentration, bis zu 8 Stunden
- **Klassen**: Kleriker, Magier`,
  "Velo di sale": `---
Livello: "2"
Scuola: Evocazione
Rituale: sì
Tempo di Lancio: 1 Azione bonus
Gittata: Incantatore
Componenti: V, S, M (un jour ou deux de sel)
Durata: Concentrazione, fino a 8 ore
Classi: [Chierico, Mago]
---
## Descrizione
Sale.`,
  "Véu de sal": `# Véu de sal
2º círculo, conjuração (ritual)

Tempo de Conjuração: 1 ação bônus
Alcance: Pessoal
Componentes: V, G, M (un jour ou deux de sel)
Duração: Concentração, até 8 horas
Classes: Clérigo, Mago`,
  "Соляная завеса": `# Соляная завеса [Salt veil]
## Ритуал
2 уровень, [[Вызов]]
Время накладывания: **1 бонусное действие**
Дистанция: **На себя**
Компоненты: **В**, **С**, **М** (un jour ou deux de sel)
Длительность: **Концентрация до 8 часов**
Классы: [[Жрец]], [[Волшебник]]`,
};

describe("a spell's note in another language", () => {
  test.each(Object.entries(NOTES))(
    "%s keeps its name and material, and gives its facts",
    async (name, text) => {
      expect((await vault(name, text)).spell).toMatchObject({
        name,
        level: 2,
        school: "conjuration",
        ritual: true,
        concentration: true,
        material: "un jour ou deux de sel",
        classes: ["cleric", "wizard"],
        range: "self",
        duration: "8 hours",
        problems: [],
      });
    },
  );

  test.each([
    "eine Stunde (keine Konzentration)",
    "1 heure, sans concentration",
    "1 hora (no requiere concentración)",
    "un'ora, senza concentrazione",
    "1 час, без концентрации",
  ])("needs no concentration for %s", async (duration) => {
    const text = `Niveau : 1\nTemps d'incantation : 1 action\nDurée : ${duration}`;
    expect((await vault("Braise", text)).spell).toMatchObject({ concentration: false, duration: "1 hour" });
  });

  test("follows the rules of the spell whose name is its alias", async () => {
    const text = "---\naliases: [Hex]\n---\nNiveau : 1\nTemps d'incantation : 1 action\nDurée : une heure";
    const { campaign } = await vault("Maléfice", text);
    const { markdown } = await campaign.cast("caster: Wren\nspell: Maléfice\nslot: 3\nrules: none", { note });
    expect(markdown).toContain("for 8 hours");
  });

  test("has its school and level where German runs them into one line", async () => {
    const text = "*Erkenntniszauber 1. Grades (Barde)*\nZeitaufwand: 1 Aktion\nWirkungsdauer: Acht Stunden";
    expect((await vault("Spur", text)).spell).toMatchObject({
      level: 1,
      school: "divination",
      duration: "8 hours",
    });
  });

  test("is cast by its name, and runs for its duration", async () => {
    const { campaign } = await vault("Voile de sel", NOTES["Voile de sel"]);
    await campaign.cast("caster: Wren\nspell: Voile de sel\nrules: none", { note });
    const wren = async () => (await campaign.state()).casters.Wren;
    expect((await wren()).resources["slot 2"]).toBe(2);
    await campaign.advance("7 hours", { note });
    expect(JSON.stringify(await campaign.state())).toContain("Voile de sel");
    await campaign.advance("1 hour", { note });
    expect(JSON.stringify(await campaign.state())).not.toContain("Voile de sel");
  });

  test.each([
    ["Truco de evocación", 0],
    ["Заговор, Воплощение", 0],
    ["Invocazione di 3° livello", 3],
    ["**Niveau :** 3\n**École :** évocation", 3],
  ])("is an evocation under %j", async (rank, level) => {
    const text = `# Braise\n${rank}\n\n**Temps d'incantation** : 1 action\n**Durée** : instantanée`;
    expect((await vault("Braise", text)).spell).toMatchObject({ level, school: "evocation" });
  });
});
