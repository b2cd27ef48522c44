import { createTheme } from '@mui/material/styles';

export const themeFor = (dark) =>
  createTheme({
    palette: {
      mode: dark ? 'dark' : 'light',
      primary: { main: '#1976d2' },
      secondary: { main: '#9c27b0' },
    },
    shape: { borderRadius: 6 },
    typography: {
      fontFamily: 'sans-serif',
      button: { textTransform: 'none' },
    },
  });
