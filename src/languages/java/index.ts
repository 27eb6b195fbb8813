import type { Language } from '../language.js';
import { checkers } from './checkers.js';
import { actions, commands } from './commands.js';
import { dependencies } from './dependencies.js';
import { gradle } from './gradle.js';
import { maven } from './maven.js';
import { gradleSections, mavenSections } from './protected-sections.js';
import { toolchain } from './toolchain.js';
import { syntax } from './syntax.js';

/** With the other languages that Maven and Gradle build: Kotlin, Groovy and Scala. */
export const java: Language = {
  name: 'java',
  syntax,
  runners: [maven, gradle],
  checkers,
  commands,
  actions,
  files: {
    test: ['src/{test,it,*Test}/**/*.{java,kt,groovy,scala}'],
    snapshot: ['*.approved.*'],
    fixture: ['src/{test,it,*Test}/resources/**', 'src/testFixtures/**'],
    runner_config: ['junit-platform.properties', 'testng.xml'],
  },
  manifests: ['pom.xml', 'build.gradle', 'build.gradle.kts'],
  artifacts: ['.gradle'],
  dependencies,
  protection: {
    config: ['META-INF/services/org.junit.*'],
    sections: [
      { name: /^pom\.xml$/, read: mavenSections },
      { name: /\.gradle(\.kts)?$/, read: gradleSections },
    ],
  },
  suppressions: {},
  errors: {
    runnerFrames: [/(worker\.)?org\.(junit|gradle|apache\.maven)\./, /(java\.base|jdk\.proxy\d)\//],
    notInstalled: [/JAVA_HOME .*not (set|defined)/],
  },
  toolchain,
};
