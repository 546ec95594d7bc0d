# Model-written moves for: land, lift-off.

- id: hf2-027
  title: No assist lands a Bernal on size 2
  move: {ruleset: hf2, action: land, facts: {craft: bernal, method: factory-assist, site: {size: 2, factory: you}}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-land-thrust-5-lands-on-size
  title: Thrust 5 lands on size 4
  move: {ruleset: hf2, action: land, facts: {craft: rocket, net_thrust: 5, site: {size: 4}}}
  expect: {verdict: legal, cites: [17.0A], figures: {net_thrust: 5}}
- id: hf2-land-equal-thrust-needs-help
  title: Equal thrust needs help
  move: {ruleset: hf2, action: land, facts: {craft: rocket, net_thrust: 4, site: {size: 4, factory: you}}}
  expect: {verdict: illegal, cites: [17.0A], remedy: {method: factory-assist}}
- id: hf2-land-assist-needs-factory
  title: Assist needs a factory
  move: {ruleset: hf2, action: land, facts: {craft: rocket, method: factory-assist, site: {factory: nobody, claim: you}}}
  expect: {verdict: illegal, cites: ['17.1']}
- id: hf2-land-freighter-lands-on-size-1
  title: A freighter lands on size 1
  move: {ruleset: hf2, action: land, facts: {craft: freighter, site: {size: 1}}}
  expect: {verdict: legal, cites: [17.0A], says: A freighter needs no help}
- id: hf2-land-freighter-needs-assist-on-size
  title: A freighter needs assist on size 2
  move: {ruleset: hf2, action: land, facts: {craft: freighter, site: {size: 2}}}
  expect: {verdict: illegal, cites: ['18.4']}
- id: hf2-land-promoted-cube-assists-itself
  title: A promoted cube assists itself
  move: {ruleset: hf2, action: land, facts: {craft: mobile-factory, freighter_promoted: true, method: factory-assist, site: {size: 5, factory: nobody, claim: you}, track: 10}}
  expect: {verdict: legal, cites: [18.6A], figures: {track: 8}}
- id: hf2-land-cube-on-foreign-claim-jump
  title: A cube on a foreign claim is a jump
  move: {ruleset: hf2, action: land, facts: {craft: mobile-factory, freighter_promoted: true, site: {size: 1, factory: nobody, claim: opponent}, felony_privilege: false}}
  expect: {verdict: illegal, cites: [18.6A]}
- id: hf2-land-bernal-lands-on-size-1
  title: A Bernal lands on size 1
  move: {ruleset: hf2, action: land, facts: {craft: bernal, net_thrust: 3, site: {size: 1}}}
  expect: {verdict: legal, cites: [17.0A]}
- id: hf2-land-no-assist-lands-bernal-on
  title: No assist lands a Bernal on size 2
  move: {ruleset: hf2, action: land, facts: {craft: bernal, method: factory-assist, site: {size: 2, factory: you}}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-land-cargo-may-land-next-door
  title: Cargo may land next door
  move: {ruleset: hf2, action: land, facts: {craft: rocket, method: lander-fuel, carried_as_cargo: true, adjacent: true}}
  expect: {verdict: legal, cites: ['17.0', '19.3'], says: A craft that was carried}
- id: hf2-land-starship-catches-any-comet
  title: A starship catches any comet
  move: {ruleset: hf2, action: land, facts: {craft: rocket, method: lander-fuel, starship: true, site: {off_season: true}}}
  expect: {verdict: legal, cites: [21.2A], says: A starship may enter a}
- id: hf2-land-other-craft-are-in-base
  title: Other craft are in the base game
  move: {ruleset: hf2, action: land, facts: {craft: rocket, method: lander-fuel, site: {off_season: true}}}
  expect: {verdict: undecidable, cites: [17.0A]}
- id: hf2-land-lander-fuel-in-base-game
  title: Lander fuel is in the base game
  move: {ruleset: hf2, action: land, facts: {craft: rocket, method: lander-fuel, stated_fuel_steps: 3}}
  expect: {verdict: undecidable, cites: [17.0A]}
- id: hf2-movement-hybrid-freighter-landing
  title: A hybrid on its freighter needs help above size 1
  move: {ruleset: hf2, action: land, facts: {craft: rocket, thruster: freighter, site: {size: 2}}}
  expect: {verdict: illegal, cites: [17.0A]}
- id: hf2-movement-hybrid-bernal-landing
  title: A hybrid on its Bernal lands only on size 1
  move: {ruleset: hf2, action: land, facts: {craft: rocket, thruster: bernal, net_thrust: 3, site: {size: 2}}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-movement-gw-landing-left-out
  title: No GW thruster lands without its module
  move: {ruleset: hf2, action: land, without: [gw-thruster], facts: {craft: rocket, thruster: gw, net_thrust: 9, site: {size: 2}}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-movement-cube-on-defended-claim
  title: A human keeps a cube off its owner's claim
  move: {ruleset: hf2, action: land, facts: {craft: mobile-factory, freighter_promoted: true, site: {size: 1, factory: nobody, claim: opponent}, felony_privilege: true, opposing_human: true}}
  expect: {verdict: illegal, cites: [18.6A]}
- id: hf2-movement-cube-on-open-claim
  title: A felon's cube may take an undefended claim
  move: {ruleset: hf2, action: land, facts: {craft: mobile-factory, freighter_promoted: true, site: {size: 1, factory: nobody, claim: opponent}, felony_privilege: true}}
  expect: {verdict: legal, cites: [18.6A]}
- id: hf2-land-powersat-in-war
  title: The Powersat lands nobody in War
  move: {ruleset: hf2, action: land, facts: {craft: rocket, base_thrust: 4, mass_modifier: 0, powersat_thrust: 1, politics: war, site: {size: 4}}}
  expect: {verdict: illegal, cites: [17.0A], figures: {net_thrust: 4}}
- id: hf2-permissions-lander-is-a-rocket
  title: A lander is taken to be a rocket
  move: {ruleset: hf2, action: land, facts: {site.size: 4, net_thrust: 3}}
  expect: {verdict: illegal, cites: [17.0A], says: thrust of 3 is not above size 4}
- id: hf2-permissions-no-thrust-no-landing
  title: Lander fuel does not move a rocket of thrust 0
  move: {ruleset: hf2, action: land, facts: {site.size: 3, net_thrust: 0, method: lander-fuel}}
  expect: {verdict: illegal, cites: [17.0A], says: needs a modified thrust of 1}
- id: hf2-permissions-lander-fuel
  title: Lander fuel makes up for thrust
  move: {ruleset: hf2, action: land, facts: {site.size: 3, net_thrust: 3, method: lander-fuel}}
  expect: {verdict: legal, cites: [17.0A], says: Lander fuel}
- id: hf2-permissions-bernal-lands
  title: A Bernal lands on size 1
  move: {ruleset: hf2, action: land, facts: {craft: bernal, site.size: 1, net_thrust: 2}}
  expect: {verdict: legal, cites: [19.5B], says: as any rocket does}
- id: hf2-permissions-load-limit-means-freighter
  title: A load limit is a freighter's
  move: {ruleset: hf2, action: land, facts: {cargo_mass: 5, load_limit: 4, site.size: 1}}
  expect: {verdict: illegal, cites: ["18.4"]}
- id: hf2-r1-14
  title: A carried freighter may still land next door
  move:
    ruleset: hf2
    action: land
    facts: {craft: freighter, freighter_promoted: false, carried_as_cargo: true, adjacent: true,
      site: {size: 1}, cargo_mass: 0, already_moved: false}
  expect: {verdict: legal, cites: ["17.0|19.3"]}
- id: hf2-r1-29
  title: A freighter's landing turns on the site's size
  move:
    ruleset: hf2
    action: land
    facts: {craft: freighter, freighter_promoted: false, site: {factory: nobody}, method: thrust}
  expect: {verdict: needs-facts, cites: ["18.4|17.1|17.0A"], asks: site.size}
- id: hf2-r2-10
  title: A mobile factory assists itself onto a claim
  move:
    ruleset: hf2
    action: land
    facts: {craft: mobile-factory, freighter_promoted: true, site: {size: 4, claim: you, factory: nobody}, method: factory-assist}
  expect: {verdict: legal, cites: [18.6A|17.1]}
- id: hf2-r2-11
  title: Factory-assist does not land a Bernal on size 2
  move:
    ruleset: hf2
    action: land
    facts: {craft: bernal, bernal_promoted: true, thruster: bernal, net_thrust: 2, site: {size: 2, factory: you}, method: factory-assist, paid: 4}
  expect: {verdict: illegal, cites: [19.5B|17.0A]}
- id: hf2-r2-12
  title: A TW rocket lands on a comet out of season
  move:
    ruleset: hf2
    action: land
    facts: {craft: rocket, thruster: tw, net_thrust: 7, site: {size: 1, off_season: true}}
  expect: {verdict: legal, cites: [21.2A]}
- id: hf2-r2-15
  title: The Powersat does not help a GW landing
  move:
    ruleset: hf2
    action: land
    facts: {craft: rocket, thruster: gw, base_thrust: 6, afterburn_gain: 5, mass_modifier: -1, powersat_thrust: 1, site: {size: 10, factory: nobody, aerobrake_path: false}, method: thrust}
  expect: {verdict: illegal, cites: [14.7|17.0A|21.3], figures: {net_thrust: 10}}
- id: hf2-r3-01
  title: Factory-assist lands a weak rocket on Mars
  move: {ruleset: hf2, action: land, facts: {craft: rocket, site.size: 10, site.factory: you, method: factory-assist, net_thrust: 2, paid: 4}}
  expect: {verdict: legal, cites: ["17.1"]}
- id: hf2-r3-02
  title: Factory-assist does not land a Bernal on size two
  move: {ruleset: hf2, action: land, facts: {craft: bernal, bernal_promoted: true, site.size: 2, site.factory: you, method: factory-assist, net_thrust: 2}}
  expect: {verdict: illegal, cites: ["17.0A|19.5B"]}
- id: hf2-r3-05
  title: A carried freighter may land next door
  move: {ruleset: hf2, action: land, facts: {craft: freighter, carried_as_cargo: true, adjacent: true, site.size: 1}}
  expect: {verdict: legal, cites: ["17.0"]}
- id: hf2-land-weak-landing-may-aerobrake
  title: A weak landing may aerobrake
  move: {ruleset: hf2, action: land, facts: {net_thrust: 2, site.size: 4}}
  expect: {verdict: illegal, cites: [17.0A], remedy: {method: aerobrake}}
- id: hf2-land-weak-landing-may-use-factory
  title: A weak landing may use a factory
  move: {ruleset: hf2, action: land, facts: {net_thrust: 2, site.size: 4}}
  expect: {verdict: illegal, cites: [17.0A], remedy: {method: factory-assist}}
- id: hf2-land-weak-gw-landing-may-afterburn
  title: A weak GW landing may afterburn
  move: {ruleset: hf2, action: land, facts: {thruster: gw, base_thrust: 6, mass_modifier: -1, site.size: 8}}
  expect: {verdict: illegal, cites: [17.0A], remedy: {afterburn_gain: null, net_thrust: null}}
- id: hf2-land-miscounted-thrust-does-not-land
  title: A miscounted thrust does not land
  move: {ruleset: hf2, action: land, facts: {net_thrust: 5, base_thrust: 3, mass_modifier: -1, site.size: 4}}
  expect: {verdict: illegal, cites: [17.0A], figures: {net_thrust: 2}}
- id: hf2-land-landing-takes-fractional-wet-mass
  title: A landing takes a fractional wet mass
  move: {ruleset: hf2, action: land, facts: {net_thrust: 5, site.size: 4, wet_mass: 4.5}}
  expect: {verdict: legal, cites: [17.0A]}
- id: hf2-land-powersat-does-not-help-gw-thruster
  title: The Powersat does not help a GW thruster land
  move: {ruleset: hf2, action: land, facts: {thruster: gw, base_thrust: 6, mass_modifier: 0, powersat_thrust: 1, site.size: 2}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-land-lander-fuel-needs-fuel
  title: Lander fuel needs fuel
  move: {ruleset: hf2, action: land, facts: {net_thrust: 2, site.size: 4, method: lander-fuel, fuel_aboard: 0}}
  expect: {verdict: illegal, cites: [17.0A]}
- id: hf2-land-programming-fee-needs-wt
  title: The programming fee needs the WT
  move: {ruleset: hf2, action: land, facts: {site.size: 4, site.factory: you, method: factory-assist, paid: 4, wt: 3}}
  expect: {verdict: illegal, cites: ['17.1']}
- id: hf2-land-skipped-crash-roll-means-factory-assist
  title: A skipped crash roll asks how it lands
  move: {ruleset: hf2, action: land, facts: {net_thrust: 5, site.size: 4, site.factory: you, hazard_skipped: true}}
  expect: {verdict: needs-facts, asks: method, cites: [17.0A]}
- id: hf2-land-mobile-factory-does-not-settle-on
  title: A mobile factory does not settle on Luna with four players
  move: {ruleset: hf2, action: land, facts: {craft: mobile-factory, freighter_promoted: true, method: factory-assist, site: {size: 9, luna: true, claim: you, factory: nobody}, players: 4}}
  expect: {verdict: illegal, cites: [14.5D]}
- id: hf2-land-rockets-landing-leaves-track-alone
  title: A rocket's landing leaves the track alone
  move: {ruleset: hf2, action: land, facts: {craft: rocket, net_thrust: 5, site.size: 2, track: 8, stated_track: 6}}
  expect: {verdict: illegal, cites: [18.6A], figures: {track: 8}}
- id: hf2-lift-off-thrust-9-does-not-leave
  title: Thrust 9 does not leave Ganymede
  move: {ruleset: hf2, action: lift-off, facts: {craft: rocket, thruster: gw, base_thrust: 6, afterburn_gain: 5, mass_modifier: -2, site: {size: 9, factory: you}}}
  expect: {verdict: illegal, cites: [17.0A], figures: {net_thrust: 9}}
- id: hf2-lift-off-assist-leaves-mars-for-4
  title: Assist leaves Mars for 4 WT
  move: {ruleset: hf2, action: lift-off, facts: {craft: rocket, method: factory-assist, site: {size: 10, factory: you}, paid: 4}}
  expect: {verdict: legal, cites: ['17.1'], figures: {cost: 4, fuel_steps: 0}, says: "The fee in WT: 4, as stated"}
- id: hf2-lift-off-assist-hazard
  title: Assist is a hazard
  move: {ruleset: hf2, action: lift-off, facts: {method: factory-assist, hazard_skipped: true}}
  expect: {verdict: illegal, cites: ['17.1']}
- id: hf2-lift-off-leaving-claim-raises-track
  title: Leaving a claim raises the track
  move: {ruleset: hf2, action: lift-off, facts: {craft: mobile-factory, freighter_promoted: true, site: {size: 1}, track: 6, stated_track: 6}}
  expect: {verdict: illegal, cites: [18.6A], figures: {track: 8}}
- id: hf2-movement-assist-without-thrust
  title: Factory-assist does not move a rocket of thrust 0
  move: {ruleset: hf2, action: lift-off, facts: {craft: rocket, net_thrust: 0, method: factory-assist, site: {factory: you}}}
  expect: {verdict: illegal, cites: [17.0A]}
- id: hf2-movement-assist-with-thrust-one
  title: Thrust 1 is enough with factory-assist
  move: {ruleset: hf2, action: lift-off, facts: {craft: rocket, base_thrust: 3, mass_modifier: -2, method: factory-assist, site: {factory: you}}}
  expect: {verdict: legal, cites: ["17.1"], says: "A factory spares the craft its"}
- id: hf2-lift-off-overweight-mw-rocket-does-not-lift
  title: An overweight MW rocket does not lift off
  move: {ruleset: hf2, action: lift-off, facts: {net_thrust: 5, site.size: 2, dry_mass: 17}}
  expect: {verdict: illegal, cites: ['17.0']}
- id: hf2-lift-off-mobile-factorys-assist-asks-for-claim
  title: A mobile factory's assist asks for the claim
  move: {ruleset: hf2, action: lift-off, facts: {craft: mobile-factory, freighter_promoted: true, method: factory-assist, site: {size: 3, factory: nobody}}}
  expect: {verdict: needs-facts, cites: ['17.1'], asks: site.claim}
- id: hf2-a-second-cube-on-a-factory-leaves-the-track-alone
  title: A second cube on a factory leaves the track alone
  move: {ruleset: hf2, action: land, facts: {craft: mobile-factory, freighter_promoted: true, method: factory-assist, site: {size: 3, claim: you, factory: you}, factories: 1, stated_track: 8}}
  expect: {verdict: illegal, cites: [18.6A]}
- id: hf2-a-freighter-pays-no-lander-fuel
  title: A freighter pays no lander fuel
  move: {ruleset: hf2, action: land, facts: {craft: freighter, method: lander-fuel, site: {size: 1}, stated_fuel_steps: 2}}
  expect: {verdict: illegal, cites: ['18.4']}
