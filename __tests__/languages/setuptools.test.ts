import { findPythonProject } from '../../src/languages/python/project.js';
import { Project, type Files } from '../support/project.js';
import { temporaryDirectory } from '../support/temporary.js';

const SETUP_PY = `from setuptools import setup
setup(
    install_requires=[
        "Py_YAML>=6",  # it's for the settings
        # "retired",
        'pywin32; os_name == "nt"',
        "uvicorn[standard]",
    ],
    packages=["shop"],
    extras_require={"docs": ["sphinx"], "test": ["mock"]},
)
`;
const SETUP_CFG = `[options]
install_requires =
    Py_YAML>=6  # it's for the settings
    # retired
    pywin32; os_name == "nt"

    uvicorn[standard]
packages =
    shop

[options.extras_require]
docs = sphinx
test =
    mock
`;

function projectOf(files: Files) {
  return findPythonProject(new Project(temporaryDirectory()).write(files).path, '.');
}

describe.each([
  ['clean', (text: string) => text],
  ['saved on Windows', (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('a file that is %s', (_, saved) => {
  test.each([
    ['setup.py', SETUP_PY],
    ['setup.cfg', SETUP_CFG],
  ])('%s says what the tests need, and which extras to install', (name, text) => {
    expect(projectOf({ 'setup.py': 'setup()\n', [name]: saved(text) })).toMatchObject({
      needs: ['py-yaml', 'uvicorn'],
      installWithPip: "python -m pip install -e '.[test]' pytest",
    });
  });
});

test.each([
  ['empty', 'setup(install_requires=[], packages=["shop"],)\n'],
  ['computed', 'install_requires = read("requirements.in")\nsetup(packages=["shop"],)\n'],
])('a list that is %s asks for no install', (_, text) => {
  expect(projectOf({ 'setup.py': text })).toMatchObject({ declared: [], needs: [] });
});

test("a list that starts on its key's line is still read", () => {
  const text = '[options]\ninstall_requires = click\n    uvicorn>=1\n';
  expect(projectOf({ 'setup.py': 'setup()\n', 'setup.cfg': text })?.needs).toContain('uvicorn');
});
