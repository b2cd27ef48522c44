import { StyledEngineProvider, ThemeProvider } from '@mui/material/styles';
import useMediaQuery from '@mui/material/useMediaQuery';
import { useMemo } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { Layout } from './components/Layout.jsx';
import './index.css';
import { themeFor } from './theme.js';

const router = createBrowserRouter([
  {
    Component: Layout,
    HydrateFallback: () => null,
    children: [
      { path: '/', lazy: () => import('./pages/Home.jsx') },
      { path: '/products', lazy: () => import('./pages/Products.jsx') },
      { path: '/orders', lazy: () => import('./pages/Orders.jsx') },
      { path: '/settings', lazy: () => import('./pages/Settings.jsx') },
    ],
  },
]);

function App() {
  const dark = useMediaQuery('(prefers-color-scheme: dark)', { noSsr: true });
  const theme = useMemo(() => themeFor(dark), [dark]);
  return (
    <StyledEngineProvider enableCssLayer>
      <ThemeProvider theme={theme}>
        <RouterProvider router={router} />
      </ThemeProvider>
    </StyledEngineProvider>
  );
}

createRoot(document.getElementById('root')).render(<App />);
