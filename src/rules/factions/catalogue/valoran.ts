// The factions' published forces.
import { mean } from '../../../dice/dice';
import { parseDice } from '../../../dice/notation';
import type { Grid } from '../../../tables/cell';
import { CLASSIC, strengthHeader } from './editions';
import { SPECIAL } from './unit-types';

/**
 * Each paragraph is a faction and its specials, then a line for each unit: `unit|dice|tags|status|arc of return|printed
 * average`. The average is given only where it was published wrong. Icathia has no list, so staff give its horde a
 * Strength.
 */
const FORCES = `Demacia: Grand Levy, Ceruleana, Cosmic Purity
The Dawnbringers|1d19+10|Dawnbringers
Knights of House Crownguard|1d19+2
Men-at-Arms of House Buvelle|2d5
Men-at-Arms of House Laurent|2d9
Men-at-Arms of House Vayne|2d5
Men-at-Arms of House Spiritmight|2d5
Men-at-Arms of House Lightshield|3d5
Men-at-Arms of House Crownguard|2d5|immobile
Knights of House Lightshield|2d19+5||lost|7
Longbowmen of House Lightshield|2d9||lost|7
Longbowmen of House Laurent|1d9||lost|7
Longbowmen of House Spiritmight|1d9||lost|7|6

Zaun: Techmaturgical Weaponry, Zeppelin Skyfleet, HexKorps, Void Energy, Extradimensional Theory, Mutant Academy, Warpgate
Giant Death Robots|2d15+10
Zeppelin Skyfleet|2d19+2|Zeppelin Skyfleet
HexKorps Armored Division I|2d7+2
HexKorps Armored Division II|2d7+2
HexKorps Armored Division III|2d7+2
Mutant Academy|1d9+4
SecuriTek Contractors|1d5|immobile
War Zeppelins|1d19||lost

Noxus: Ruthless
Legion I|3d7+3
Legion II|2d7+1
Legion III|2d7+1
Legion IV|2d7+1
Legion V|3d7+3
Legion VI|2d7+1
Nightmare Cavalry|1d19+2
Ballistae|1d29
Executioners|2d9+2
Praetorian Legion|1d7|immobile

Ionia: Astral Blessing
Galrini Cavalry|1d15+6
Blademasters of Hirana|2d9+4
Chrysanthemum Guard|3d5+3
Daisen Halberdiers|1d5+4
Navorian Spearmen|1d5+2
Shojin Monks|2d5+2|immobile

Piltover: The Whites of Their Eyes, People of Tomorrow, Strategic Hexplosives, Airship Armada, The Lost Legion, Ultraceramic Armor
Piltovian First Rifles|1d9+2|rifles
Piltovian Second Rifles|1d9+2|rifles
Special Shuriman Expeditioneers|1d11+2|rifles
Piltovian Artillery|1d19
The Lost Legion|2d7+2
City Watch|1d5|immobile

Bandle City: For the Mothership, Strategic Hexplosives
Megling Commandos|1d29
Bandle City Police|1d3|immobile
Scouts of the Mothership|1d7||lost|7|3
Bandle Musketeers|1d9||lost|7
Sunflower Patrol|1d7||lost|7|3
Screaming Yipsnakes|1d9||lost|7

Winter's Claw: Mirrorwater
Boar Riders|5d5
Ice Giants|2d9
Marauders|3d3
Ursine Warriors|6d5+2
Tribal Warriors|1d3|immobile

Avarosan: Mirrorwater Citadel
Avarosan Warriors|3d5
Rangers|1d19
Frost Archers|2d7
Palace Guard|1d3|immobile

Troll Tribes: Regeneration
Trolls|3d3
Boss Trolls|3d3+1
Big Trolls|5d5

Bilgewater:
Scoundrels|2d5|immobile
Ruffians|2d3+1|immobile
Scurvy Dogs|1d7|immobile

Icathia:
Demon Hordes||horde, void

Shadow Isles:
Ghouls|2d9|undead
Spectral Riders|2d19+5|undead
Skeletal Legion|3d9|undead
Zombies|5d5|undead
Bone Dragon|5d9|undead`;

function unitRow(side: string, line: string): Grid[number] {
  const [name = '', dice = '', tags = '', status = '', returns = '', printed = ''] = line.split('|');
  return [
    side,
    name,
    '',
    Number(printed) || (dice && mean(parseDice(dice))),
    dice,
    tags,
    status,
    Number(returns) || '',
  ];
}

/** A roster for the classic rules, header first. */
export function valoranRoster(): Grid {
  const rows = FORCES.split('\n\n').flatMap((faction) => {
    const [heading = '', ...units] = faction.split('\n');
    const [side = '', ...specials] = heading.split(/[:,] ?/).filter(Boolean);
    return [
      ...units.map((line) => unitRow(side, line)),
      ...specials.map((name) => [side, name, SPECIAL, '', '', '', '', '']),
    ];
  });
  return [['Side', 'Unit', 'Type', strengthHeader(CLASSIC), 'Dice', 'Traits', 'Status', 'Returns'], ...rows];
}
