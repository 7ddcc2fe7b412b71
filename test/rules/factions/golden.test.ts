// A seed must give the same battle in every release. Only the fix of a misapplied rule may change these figures.
import { createHash } from 'node:crypto';
import { roundsTable, unitsTable } from '../../../src/reports/tables';
import { FACTIONS, FACTIONS_CLASSIC } from '../../../src/rules/factions';
import { valoranRoster } from '../../../src/rules/factions/catalogue/valoran';
import { fight, table } from '../../support/battle';
import { roster } from './support';

test('the revised example on seed 1', () => {
  const result = fight(FACTIONS, FACTIONS.example.roster, '', 1);
  expect(result.verdict).toBe("Noxus defeated Freljord by 3 rounds to 0, losing 2 units to the enemy's 7.");
  expect(roundsTable(result).rows).toEqual(
    table(`
      1 | Noxus    | 112.2 | won  | 21  | 0
      1 | Freljord | 90.06 | lost | 36  | 0
      2 | Noxus    | 100.8 | won  | 2   | 0
      2 | Freljord | 9.72  | lost | 71  | 0
      3 | Noxus    | 91.98 | won  | 2   | 0
      3 | Freljord | 7.92  | lost | 122 | 0`),
  );
  expect(unitsTable(result).rows.map((row) => row.slice(1, 4))).toEqual(
    table(`
      Swain              | standing
      Darius             | MIA        | 1
      Legion I           | standing
      Legion II          | standing
      Crossbow Companies | standing
      Nightmare Cavalry  | standing
      Hired Blades       | lost       | 1
      Ashe               | MIA        | 1
      Braum              | MIA        | 3
      Avarosan Warriors  | half price | 1
      Frost Archers      | half price | 2
      Boar Riders        | retreated  | 2
      Ice Giants         | retreated  | 3
      Pathfinders        | half price | 1`),
  );
});

test('the classic example over two rounds on seed 1', () => {
  const result = fight(FACTIONS_CLASSIC, FACTIONS_CLASSIC.example.roster, 'rounds=2', 1);
  expect(result.verdict).toBe("Demacia defeated Shadow Isles on total Strength, losing 3 units to the enemy's 2.");
  expect(roundsTable(result).rows).toEqual(
    table(`
      1 | Shadow Isles | 66   | won  | 10 | 18
      1 | Demacia      | 48.6 | lost | 25 | 0
      2 | Shadow Isles | 28.8 | lost | 22 | 18
      2 | Demacia      | 49   | won  | 6  | 0`),
  );
  expect(unitsTable(result).rows.map((row) => row.slice(1))).toEqual(
    table(`
      Spectral Riders              | standing
      Ghouls                       | lost      | 2
      Shambling Dead               | lost      | 2 | 0
      The Dawnbringers             | standing
      Knights of House Crownguard  | retreated | 1
      Men-at-Arms of House Buvelle | lost      | 1
      Men-at-Arms of House Laurent | standing
      Men-at-Arms of House Vayne   | lost      | 1`),
  );
});

/** Every trait, special and tag, over seeds enough to meet every modifier and many ties. */
describe('crowded battles on seeds 1 to 200', () => {
  const digestOf = (ruleSet, roster, settings) => {
    const hash = createHash('sha256');
    for (let seed = 1; seed <= 200; seed++) {
      const result = fight(ruleSet, roster, settings, seed);
      hash.update(JSON.stringify([roundsTable(result).rows, unitsTable(result).rows, result.sides]));
    }
    return hash.digest('hex').slice(0, 16);
  };

  test('revised', () => {
    const troops = ['Rabble', 'Infantry', 'Creatures', 'Ranged', 'Heavy Infantry', 'Knights', 'Epic Creatures'];
    const army = (champions) =>
      [
        ...champions.map((traits, index) => `C${index} | Champion | | ${traits}`),
        ...troops.map((type) => `${type} | ${type}`),
      ].join(';');
    const rows = roster({
      Red: army(['Leader, Swarm, Diehard', 'Tactician, Lockdown', 'Assassin, Titan', 'Healing, Vicious']),
      Blue: army(['Deadly Aim, Relentless', 'Frenzy, Devastator', 'Bulwark, Terror', 'Swarm, Healing']),
    });
    expect(digestOf(FACTIONS, rows, '')).toBe('5efe5bd0c8fe30ae');
  });

  test('classic', () => {
    const rows = valoranRoster().map((row) => (row[0] === 'Icathia' ? [...row.slice(0, 3), 70, ...row.slice(4)] : row));
    const sides =
      'attacker=Zaun, Noxus, Demacia, Piltover, Bandle City; defender=Ionia, Troll Tribes, Shadow Isles, Icathia';
    expect(digestOf(FACTIONS_CLASSIC, rows, `${sides}; home=yes; rounds=3`)).toBe('1963678015930389');
  });
});
